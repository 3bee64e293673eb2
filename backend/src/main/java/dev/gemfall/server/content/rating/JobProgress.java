package dev.gemfall.server.content.rating;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** What a job has done so far, as its work tells it from any thread. */
public final class JobProgress {
    private final AtomicInteger done = new AtomicInteger();
    private final List<Object> results = new CopyOnWriteArrayList<>();

    JobProgress() {}

    /** Counts one of the job's total. */
    public void advance() {
        done.incrementAndGet();
    }

    /** It is stored as JSON, after those before it. */
    public void addResult(Object result) {
        results.add(result);
    }

    int done() {
        return done.get();
    }

    List<Object> resultsAfter(int count) {
        return results.stream().skip(count).toList();
    }
}
