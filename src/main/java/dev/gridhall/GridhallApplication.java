package dev.gridhall;

import dev.gridhall.platform.database.CopyCommand;
import java.time.ZoneOffset;
import java.util.TimeZone;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class GridhallApplication {

    public static void main(String[] args) {
        // The driver names this zone to PostgreSQL, which refuses names that it lacks, such as Asia/Calcutta.
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        if (CopyCommand.isAskedFor(args)) {
            CopyCommand.run(args);
        } else {
            SpringApplication.run(GridhallApplication.class, args);
        }
    }
}
