package dev.gridhall.openapi;

import com.fasterxml.jackson.databind.JavaType;
import io.swagger.v3.core.jackson.TypeNameResolver;
import java.util.Set;

/** The names of the schemas, which become the class names of a generated client. */
final class SchemaNames extends TypeNameResolver {

    /** A nested enum borrows its owner's name: {@code Unplaced.Cause} is {@code UnplacedCause}. One that begins with a word of it has done so already. */
    @Override
    protected String getNameOfClass(Class<?> type) {
        String owner = type.isEnum() && type.isMemberClass() ? nameForClass(type.getEnclosingClass(), Set.of()) : "";
        String firstWord = type.getSimpleName().split("(?<=.)(?=[A-Z])", 2)[0];
        return (owner.contains(firstWord) ? "" : owner.replace("Controller", "")) + type.getSimpleName();
    }

    /** {@code Page<Run>}, streamed or not, is {@code RunPage}. */
    @Override
    protected String nameForGenericType(JavaType type, Set<Options> options) {
        return nameForClass(type.containedType(0), options)
                + nameForClass(type, options).replace("Streamed", "");
    }
}
