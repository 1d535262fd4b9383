package readbench.graaljs;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Node's error codes. Java gives only an exception's class, or the C library's words at the end of its message. */
enum Errno {
    ENOENT("No such file or directory", "no such file or directory"),
    EACCES("Permission denied", "permission denied"),
    EPERM("Operation not permitted", "operation not permitted"),
    EISDIR("Is a directory", "illegal operation on a directory"),
    ENOTDIR("Not a directory", "not a directory"),
    ELOOP("Too many levels of symbolic links", "too many symbolic links encountered"),
    ENAMETOOLONG("File name too long", "name too long"),
    ENFILE("Too many open files in system", "file table overflow"),
    EMFILE("Too many open files", "too many open files"),
    EBADF("Bad file descriptor", "bad file descriptor"),
    ENOSPC("No space left on device", "no space left on device"),
    EROFS("Read-only file system", "read-only file system"),
    EIO("Input/output error", "i/o error"),
    ENOMEM("Cannot allocate memory", "not enough memory");

    private final String systemWords;
    private final String nodeWords;

    Errno(String systemWords, String nodeWords) {
        this.systemWords = systemWords;
        this.nodeWords = nodeWords;
    }

    /** The start of Node's message, such as {@code ENOENT: no such file or directory}. */
    static String describe(Throwable failure) {
        return switch (failure) {
            case NoSuchFileException _ -> ENOENT.words();
            case AccessDeniedException _ -> EACCES.words();
            case NotDirectoryException _ -> ENOTDIR.words();
            case OutOfMemoryError _ -> ENOMEM.words();
            case FileSystemException named -> fromReason(String.valueOf(named.getReason()), failure);
            default -> {
                String message = String.valueOf(failure.getMessage()); // "Reason", or "path (Reason)"
                yield fromReason(message.substring(message.lastIndexOf('(') + 1), failure);
            }
        };
    }

    private static String fromReason(String reason, Throwable failure) {
        for (Errno errno : values()) {
            if (reason.startsWith(errno.systemWords)) {
                return errno.words();
            }
        }
        return "UNKNOWN: " + failure;
    }

    private String words() {
        return name() + ": " + nodeWords;
    }
}
