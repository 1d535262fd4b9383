package readbench.runner.tuned;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The job's paths as C strings, split into folder and name. Neighbours in one folder share its address. */
public final class NativePaths {
    private final String[] paths;
    private final int[] folders;
    private final int[] names;
    private final long address;

    @SuppressWarnings({"UnusedVariable", "FieldCanBeLocal"}) // the memory lasts as long as this field does
    private final ByteBuffer memory;

    public NativePaths(String[] paths) {
        this.paths = paths;
        folders = new int[paths.length];
        names = new int[paths.length];
        var strings = new ByteArrayOutputStream();
        String folder = "";
        for (int file = 0; file < paths.length; file++) {
            int nameStart = paths[file].lastIndexOf('/') + 1;
            if (file > 0 && nameStart == folder.length() && paths[file].startsWith(folder)) {
                folders[file] = folders[file - 1];
            } else {
                folder = paths[file].substring(0, nameStart);
                folders[file] = append(strings, folder);
            }
            names[file] = append(strings, paths[file].substring(nameStart));
        }
        memory = SystemCalls.allocate(strings.size()).put(0, strings.toByteArray());
        address = SystemCalls.addressOf(memory);
    }

    long folder(int file) {
        return address + folders[file];
    }

    long name(int file) {
        return address + names[file];
    }

    String path(int file) {
        return paths[file];
    }

    private static int append(ByteArrayOutputStream strings, String text) {
        int offset = strings.size();
        strings.writeBytes(text.getBytes(StandardCharsets.UTF_8));
        strings.write(0);
        return offset;
    }
}
