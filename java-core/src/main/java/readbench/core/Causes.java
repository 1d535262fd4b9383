package readbench.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Describes a file error, since some exceptions carry only the file's path. */
public final class Causes {
    public static final String CACHE_REMEDY = "set XDG_CACHE_HOME to a writable directory with free space";

    /** The C library's texts for ENOSPC and EDQUOT, which macOS spells "Disc". */
    private static final String DISK_FULL_PATTERN = "No space left on device|Dis[kc] quota exceeded";

    private Causes() {}

    public static String reason(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException _ -> "a file is in the way";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> String.valueOf(failure.getMessage());
        };
    }

    /** The reason, after the file where the exception names one, and the remedy if the cache directory is at fault. */
    public static String of(IOException failure) {
        Path cache = Home.resolveCacheDirectory();
        if (failure instanceof FileSystemException named) {
            boolean isInCache = String.valueOf(named.getFile()).startsWith(cache + "/");
            return named.getFile() + ": " + reason(failure) + (isInCache ? "; " + CACHE_REMEDY : "");
        }
        // A failed write names no file. Writes to the output directory are wrapped with their path.
        return reason(failure).matches(DISK_FULL_PATTERN)
                ? reason(failure) + ": cannot write to the cache directory " + cache + " or to --data-dir; free some"
                        + " space, or " + CACHE_REMEDY
                : reason(failure);
    }
}
