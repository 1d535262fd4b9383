package readbench.core.settings;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;
import readbench.report.model.Word;

/** Matches a typed word to the valid ones. */
public final class Spelling {
    private Spelling() {}

    /** The end of a message about a word that is not valid. */
    public static String advice(String typed, Collection<String> valid) {
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        String word = normal(typed);
        return valid.stream()
                .min(Comparator.comparing(candidate -> distance.apply(word, candidate)))
                .filter(nearest -> distance.apply(word, nearest) <= Math.max(2, word.length() / 2) || valid.size() > 16)
                .map(nearest -> "did you mean " + nearest + "?")
                .orElse("choose from " + String.join(", ", valid));
    }

    public static <T extends Word> T choice(String typed, List<T> choices) {
        return choices.stream()
                .filter(choice -> choice.word().equals(normal(typed)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        advice(typed, choices.stream().map(Word::word).toList())));
    }

    public static boolean same(String one, String other) {
        return normal(one).equals(normal(other));
    }

    /** Letter case and the choice of {@code _} or {@code -} carry no meaning. */
    public static String normal(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
