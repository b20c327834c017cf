package dev.gridhall.crossword.bank;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.StringUtils;

/** Finds bank files, on the class path and in a folder. */
final class BankFiles {

    private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}(-[a-z0-9]{2,4})?");
    private static final Pattern CATEGORY_ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _-]{0,39}");
    private static final Pattern TABLE = Pattern.compile("(?i).*\\.[ct]sv");

    private BankFiles() {}

    static List<BankFile> builtIn() {
        var resolver = new PathMatchingResourcePatternResolver(BankFiles.class.getClassLoader());
        List<BankFile> files = new ArrayList<>();
        try {
            for (Resource resource : resolver.getResources("classpath*:banks/*/*.tsv")) {
                String[] path = resource.getURL().getPath().split("/", -1);
                String language = path[path.length - 2];
                String name = path[path.length - 1];
                files.add(new BankFile(language, idOf(name), "classpath:banks/" + language + "/" + name, resource));
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return files;
    }

    static List<BankFile> in(Path folder, Faults faults) {
        if (!Files.isDirectory(folder)) {
            faults.add(folder.toAbsolutePath().toString(), "There is no such folder.");
            return List.of();
        }
        List<BankFile> files = new ArrayList<>();
        for (Path child : children(folder, faults)) {
            if (Files.isDirectory(child)) {
                files.addAll(inLanguageFolder(child, faults));
            } else if (isTable(child)) {
                faults.add(child.toString(), "Move the file into a folder named for its language, such as en.");
            }
        }
        return files;
    }

    private static List<BankFile> inLanguageFolder(Path folder, Faults faults) {
        String language = BankFile.key(nameOf(folder));
        List<Path> tables =
                children(folder, faults).stream().filter(BankFiles::isTable).toList();
        if (!tables.isEmpty() && !LANGUAGE.matcher(language).matches()) {
            faults.add(folder.toString(), "Name the folder with a language code, such as de or pt-br.");
            return List.of();
        }
        List<BankFile> files = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Path table : tables) {
            String id = idOf(nameOf(table));
            if (!CATEGORY_ID.matcher(id).matches()) {
                faults.add(
                        table.toString(),
                        "Name the file with up to 40 letters, digits, spaces, hyphens or underscores.");
            } else if (!ids.add(id)) {
                faults.add(table.toString(), "Another file in the folder is also \"%s\". Keep one.".formatted(id));
            } else {
                files.add(new BankFile(language, id, table.toString(), new FileSystemResource(table)));
            }
        }
        return files;
    }

    /** Leaves out what editors, archivers and volume mounts put beside the real files. */
    private static List<Path> children(Path folder, Faults faults) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> !nameOf(child).matches("[.~].*|__MACOSX|lost\\+found"))
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            faults.add(folder.toString(), "The folder cannot be read (%s).".formatted(unreadable));
            return List.of();
        }
    }

    private static boolean isTable(Path path) {
        return TABLE.matcher(nameOf(path)).matches();
    }

    private static String nameOf(Path path) {
        return path.getFileName().toString();
    }

    private static String idOf(String fileName) {
        return BankFile.key(StringUtils.stripFilenameExtension(fileName));
    }
}
