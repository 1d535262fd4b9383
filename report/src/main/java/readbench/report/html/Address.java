package readbench.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import readbench.report.model.Claim;
import readbench.report.model.Concurrency;

/** Links to views of the page, in the form that view.mjs reads. */
final class Address {
    private Address() {}

    static String key(String runtime, String style, Concurrency concurrency) {
        return runtime + "/" + style + "/" + concurrency;
    }

    static String of(Page page, HostPart host, String workload) {
        return "#" + (page.acrossHosts() ? "host=" + encoded(host.label()) + "&" : "") + "workload="
                + encoded(workload);
    }

    /** One side of a claim, against the other if that is in the same workload. */
    static String of(Page page, HostPart host, Claim claim, Claim.Side side) {
        boolean together = claim.over().workload().equals(claim.under().workload());
        return of(page, host, side.workload()) + "&metric=" + claim.metric().word() + "&case="
                + encoded(together ? claim.over() : side) + (together ? "&against=" + encoded(claim.under()) : "");
    }

    private static String encoded(Claim.Side side) {
        return encoded(key(side.runtime(), side.style(), side.concurrency()));
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }
}
