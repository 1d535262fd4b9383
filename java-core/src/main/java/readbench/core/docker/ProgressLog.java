package readbench.core.docker;

import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.exception.DockerClientException;
import com.github.dockerjava.api.model.ResponseItem;
import java.util.Objects;

/**
 * The engine's messages during a pull or a build, which has failed if one of them is an error. The client's own
 * callbacks also demand certain words of success, which not every engine sends.
 */
final class ProgressLog<T extends ResponseItem> extends ResultCallback.Adapter<T> {
    /** The engine sends a build step's standard error in red. */
    private static final String RED = "\u001b[91m";

    private volatile String firstErrorOutput = "";
    private volatile String error = "";

    @Override
    @SuppressWarnings("deprecation") // Older engines send only the plain error field.
    public void onNext(T item) {
        String text = item.getStream();
        if (firstErrorOutput.isEmpty() && text != null && text.startsWith(RED)) {
            firstErrorOutput = text.replaceAll("\u001b\\[\\d+m", "")
                    .strip()
                    .lines()
                    .findFirst()
                    .orElse("");
        }
        ResponseItem.ErrorDetail detail = item.getErrorDetail();
        if (error.isEmpty()) {
            error = Objects.requireNonNullElse(
                    detail == null || detail.getMessage() == null ? item.getError() : detail.getMessage(), "");
        }
    }

    /** @throws DockerClientException with the cause, if it failed */
    ProgressLog<T> awaitSuccess() {
        try {
            awaitCompletion();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DockerClientException("interrupted");
        }
        if (!error.isEmpty()) {
            throw new DockerClientException(firstErrorOutput.isEmpty() ? error : firstErrorOutput);
        }
        return this;
    }
}
