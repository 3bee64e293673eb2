package dev.gemfall.server.content.rating;

import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.core.database.Secrets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;

/** Rates many levels in one job, a level to a worker. The job's results are the ids of those that have faults. */
@Service
public class ListRater {
    private final LevelRater rater;
    private final RatingStore ratings;
    private final RatingJobs jobs;
    private final RatingJobStore storedJobs;

    ListRater(LevelRater rater, RatingStore ratings, RatingJobs jobs, RatingJobStore storedJobs) {
        this.rater = rater;
        this.ratings = ratings;
        this.jobs = jobs;
        this.storedJobs = storedJobs;
    }

    /** Rates those that have no stored rating, in order. While a job has these very levels, it gives that job. */
    public UUID start(Map<String, Map<String, Object>> documentsById) {
        List<String> ids = List.copyOf(documentsById.keySet());
        List<Map<String, Object>> documents = List.copyOf(documentsById.values());
        List<String> hashes = rater.hashes(documents);
        String subject = Secrets.sha256(hashes.toString());
        return storedJobs.findUnfinished(subject).orElseGet(() -> {
            Set<String> rated = ratings.renew(hashes, BotStrength.GREEDY);
            List<Unrated> unrated = IntStream.range(0, ids.size())
                    .filter(index -> !rated.contains(hashes.get(index)))
                    .mapToObj(index -> new Unrated(ids.get(index), documents.get(index)))
                    .toList();
            return jobs.start(
                    BotWork.LIST, subject, unrated.size(), (workers, progress) -> rate(unrated, workers, progress));
        });
    }

    private record Unrated(String id, Map<String, Object> document) {}

    private void rate(List<Unrated> levels, BotWorkers workers, JobProgress progress) {
        workers.inOrder(
                levels.size(), (index, afterEachGame) -> rateOrName(levels.get(index), afterEachGame), faulty -> {
                    faulty.ifPresent(progress::addResult);
                    progress.advance();
                    return true;
                });
    }

    /** A level that was published under looser checks must not keep the rest from being rated. */
    private Optional<String> rateOrName(Unrated level, Runnable afterEachGame) {
        try {
            rater.rateHere(level.document(), afterEachGame);
            return Optional.empty();
        } catch (BadDocument faults) {
            return Optional.of(level.id());
        }
    }
}
