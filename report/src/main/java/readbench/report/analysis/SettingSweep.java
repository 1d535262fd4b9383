package readbench.report.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.RuntimeInfo;

/**
 * Variants that differ only in one number, such as {@code UV_THREADPOOL_SIZE}, as a sweep of that number.
 *
 * @param values the number, by runtime
 */
public record SettingSweep(String setting, String method, Metric metric, Map<String, Integer> values, Knee knee) {
    private static final Pattern NUMBER_SETTING = Pattern.compile("(.+)=([0-9]{1,9})");

    /** A setting, and all else about the runtimes that set it. */
    private record SweepKey(String setting, String build, List<String> otherSettings) {}

    static List<SettingSweep> of(Ranking ranking, Results results) {
        Map<SweepKey, Map<String, Integer>> questions = new LinkedHashMap<>();
        for (RuntimeInfo runtime : results.runtimes()) {
            List<String> settings = runtime.settings();
            for (String setting : settings) {
                Matcher number = NUMBER_SETTING.matcher(setting);
                if (number.matches()) {
                    List<String> others = new ArrayList<>(settings);
                    others.remove(setting);
                    String build = runtime.kind() + " " + runtime.version() + " " + runtime.where();
                    questions
                            .computeIfAbsent(new SweepKey(number.group(1), build, others), _ -> new HashMap<>())
                            .put(runtime.name(), Integer.valueOf(number.group(2)));
                }
            }
        }
        List<SettingSweep> advice = new ArrayList<>();
        questions.forEach((question, values) -> {
            if (values.values().stream().distinct().count() > 1) {
                advice.addAll(answer(question.setting(), values, ranking));
            }
        });
        return advice;
    }

    private static List<SettingSweep> answer(String setting, Map<String, Integer> values, Ranking ranking) {
        ToIntFunction<Entry> value =
                entry -> Objects.requireNonNull(values.get(entry.row().of().runtime()));
        return ranking.entries().stream()
                .filter(entry -> entry.canBeJudged()
                        && values.containsKey(entry.row().of().runtime()))
                .sorted(Comparator.comparingInt(value))
                .collect(groupingBy(entry -> entry.row().method(), TreeMap::new, toList()))
                .entrySet()
                .stream()
                .filter(method -> method.getValue().size() > 1)
                .map(method -> new SettingSweep(
                        setting, method.getKey(), ranking.metric(), values, Knee.of(method.getValue())))
                .toList();
    }
}
