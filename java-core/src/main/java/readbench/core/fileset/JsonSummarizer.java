package readbench.core.fileset;

import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.Map;
import readbench.core.fileset.FileAnswer.Digest;
import readbench.core.protocol.ResultDigest;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/**
 * Totals a document's string values and digests all of it without building its tree, and accepts only what every runner's parser reads
 * alike. Jackson's default limits on depth and on the lengths of strings, keys and numbers are the tightest of them,
 * and it refuses a key with an unpaired surrogate, which Go would merge with another.
 */
final class JsonSummarizer {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(StreamReadFeature.AUTO_CLOSE_SOURCE).build();

    private JsonSummarizer() {}

    static Digest summarize(Reader document) throws IOException {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), document)) {
            if (parser.nextToken() != null) {
                Digest summary = summarizeValue(parser);
                if (parser.nextToken() == null) {
                    return summary;
                }
            }
            throw new UnfitContentException(LeftOut.NOT_JSON);
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            throw new UnfitContentException(
                    e instanceof StreamConstraintsException ? LeftOut.JSON_LIMIT : LeftOut.NOT_JSON);
        }
    }

    private static Digest summarizeValue(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> summarizeObject(parser);
            case START_ARRAY -> summarizeArray(parser);
            case VALUE_STRING -> new Digest(parser.getStringLength(), 1, ResultDigest.ofString(parser.getString()));
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                // Go refuses what JavaScript and Jackson read as infinity.
                if (Double.isInfinite(parser.getDoubleValue())) {
                    throw new UnfitContentException(LeftOut.JSON_LIMIT);
                }
                yield new Digest(0, 0, ResultDigest.ofNumber(parser.getDoubleValue()));
            }
            case VALUE_TRUE, VALUE_FALSE -> new Digest(0, 0, ResultDigest.ofBoolean(parser.getBooleanValue()));
            default -> new Digest(0, 0, ResultDigest.ofNull());
        };
    }

    private static Digest summarizeArray(JsonParser parser) throws IOException {
        long stringLength = 0;
        int stringCount = 0;
        int listHash = 0;
        int size = 0;
        for (; parser.nextToken() != JsonToken.END_ARRAY; size++) {
            Digest element = summarizeValue(parser);
            stringLength += element.measure();
            stringCount += element.sample();
            listHash = ResultDigest.appendElement(listHash, element.checksum());
        }
        return new Digest(stringLength, stringCount, ResultDigest.ofList(listHash, size));
    }

    /** The last value of a duplicate key wins. */
    private static Digest summarizeObject(JsonParser parser) throws IOException {
        Map<String, Digest> members = new HashMap<>();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            parser.nextToken();
            members.put(key, summarizeValue(parser));
        }
        long stringLength = 0;
        int stringCount = 0;
        int entrySum = 0;
        for (Map.Entry<String, Digest> member : members.entrySet()) {
            Digest value = member.getValue();
            stringLength += value.measure();
            stringCount += value.sample();
            entrySum += ResultDigest.ofEntry(ResultDigest.ofString(member.getKey()), value.checksum());
        }
        return new Digest(stringLength, stringCount, ResultDigest.ofMap(entrySum, members.size()));
    }
}
