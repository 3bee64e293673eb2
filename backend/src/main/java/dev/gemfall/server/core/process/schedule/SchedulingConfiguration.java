package dev.gemfall.server.core.process.schedule;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** Recurring work runs on Spring's scheduler, which has a thread for each task so that none waits for another. */
@Configuration
@EnableScheduling
class SchedulingConfiguration {
    /** Spring would wait for a running task, and a backup can take minutes. */
    @EventListener
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void interruptTasks(ContextClosedEvent closed) {
        closed.getApplicationContext()
                .getBean(ThreadPoolTaskScheduler.class)
                .getScheduledExecutor()
                .shutdownNow();
    }
}
