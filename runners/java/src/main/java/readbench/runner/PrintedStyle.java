package readbench.runner;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Joins the sources of an everyday style and an operation into a file that stands alone. It relies on their formatting.
 */
final class PrintedStyle {
    static final String NO_LIMIT = "Integer.MAX_VALUE";

    /** A field or a method, with the line comments above it. */
    private static final String MEMBER = "^(?: +//.*\n)*(?<indent> +)(?:public|private) (?:static |final )*"
            + "(?<type>[^=({\n]+) (?<name>\\w+)(?: =(?s:.*?);\n|\\((?s:.*?)\n\\k<indent>}\n)";

    private PrintedStyle() {}

    /** @param method the reader's method that the style calls in place of {@code read} */
    static String of(SourceFile style, String method, SourceFile operation) {
        String declaration = style.declaration().replace("reader.read(", "reader." + method + "(");
        String comment = declaration.substring(0, declaration.indexOf("public "));
        String own = declaration
                .substring(declaration.indexOf("{\n", comment.length()) + 2, declaration.lastIndexOf('}'))
                .replaceFirst("(?ms)^    public \\w+\\(.*?^    }\n\n", "") // the constructor
                .replaceAll("(?m)^    @Override\n", "");
        List<MatchResult> reading = membersUsedBy(own, operation);
        String body = text(reading, true) + own + text(reading, false);
        if (mentions(body, "limit")) {
            body = "    private final int limit = {limit};\n\n" + body;
        }
        body = makeStatic(body, mentions(body, "list") ? "List<Path> list" : "void readEach")
                .replaceAll(", Everyday<.*> style|style\\.(?=readEach)|(?<=readEach\\()this, ", "")
                .replaceAll("Reader<T> reader, |\\breader(, |\\.)", "")
                .replaceAll("\\bT\\b", resultType(operation));
        return imports(body, style, operation) + "\n" + comment + "public final class ReadFiles {\n" + body + "}\n";
    }

    /**
     * The reader's methods that the style calls, any {@code list}, and the constants and static methods that those
     * name.
     */
    private static List<MatchResult> membersUsedBy(String style, SourceFile operation) {
        List<MatchResult> members = operation.find(MEMBER);
        var used = new ArrayList<>(members.stream()
                .filter(member ->
                        member.group("name").equals("list") || style.contains("reader." + member.group("name") + "("))
                .toList());
        for (int at = 0; at < used.size(); at++) {
            for (MatchResult member : members) {
                if (member.group().contains("private static ")
                        && !used.contains(member)
                        && mentions(used.get(at).group(), member.group("name"))) {
                    used.add(member);
                }
            }
        }
        return used;
    }

    private static String resultType(SourceFile operation) {
        return operation.find("Reader<(.+)> \\{$").getFirst().group(1);
    }

    /** Either the fields or the methods, with the empty lines that part them from the style's members. */
    private static String text(List<MatchResult> members, boolean fields) {
        return members.stream()
                .filter(member -> member.group().endsWith(";\n") == fields)
                .map(member -> member.group().indent(4 - member.group("indent").length()))
                .map(member -> fields ? member + "\n" : "\n" + member)
                .collect(joining());
    }

    /** Leaves only one method public, and names the fields as constants. */
    private static String makeStatic(String members, String entry) {
        String body = members.replaceAll("(?m)^    (public|protected|private) (static )?", "    private static ")
                .replace("private static " + entry, "public static " + entry);
        for (MatchResult field : new SourceFile(body).find("^    private static final \\S+ (\\w+) =")) {
            String name = field.group(1);
            body = body.replaceAll("(?<![\\w{])" + name + "\\b", name.toUpperCase(Locale.ROOT));
        }
        return body;
    }

    private static String imports(String body, SourceFile... sources) {
        return Stream.of(sources)
                .flatMap(source -> source.find("^import .*\\.(\\w+);\n").stream())
                .filter(line -> mentions(body, line.group(1)))
                .map(MatchResult::group)
                .distinct()
                .sorted()
                .collect(joining());
    }

    private static boolean mentions(String code, String name) {
        return Pattern.compile("\\b" + name + "\\b").matcher(code).find();
    }
}
