package dev.gridhall.openapi;

import com.fasterxml.jackson.databind.JavaType;
import io.swagger.v3.core.jackson.TypeNameResolver;
import java.util.Set;

/** Chooses the names of the OpenAPI schemas, which become the class names of a generated client. */
final class SchemaNames extends TypeNameResolver {

    /** Prefixes a nested enum with its outer class, as in SkippedRowCause, unless that has the enum's first word. */
    @Override
    protected String getNameOfClass(Class<?> type) {
        String owner = type.isEnum() && type.isMemberClass() ? nameForClass(type.getEnclosingClass(), Set.of()) : "";
        String firstWord = type.getSimpleName().split("(?<=.)(?=[A-Z])", 2)[0];
        return (owner.contains(firstWord) ? "" : owner.replace("Controller", "")) + type.getSimpleName();
    }

    /** Names a generic type after its argument: {@code Page<Run>}, streamed or not, becomes {@code RunPage}. */
    @Override
    protected String nameForGenericType(JavaType type, Set<Options> options) {
        return nameForClass(type.containedType(0), options)
                + nameForClass(type, options).replace("Streamed", "");
    }
}
