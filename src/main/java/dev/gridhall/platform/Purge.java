package dev.gridhall.platform;

import java.lang.annotation.ElementType;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.scheduling.annotation.Scheduled;

/** Marks a method that deletes what has expired, or does other upkeep. Every instance runs it, so it must be safe to run twice. */
@Target(ElementType.METHOD)
@java.lang.annotation.Retention(RetentionPolicy.RUNTIME)
@Scheduled(
        scheduler = PurgeConfiguration.SCHEDULER,
        initialDelayString = "${gridhall.retention.purge-interval}",
        fixedDelayString = "${gridhall.retention.purge-interval}")
public @interface Purge {}
