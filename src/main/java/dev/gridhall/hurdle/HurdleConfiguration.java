package dev.gridhall.hurdle;

import dev.gridhall.hurdle.dictionary.Dictionary;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class HurdleConfiguration {

    @Bean
    Dictionary dictionary() {
        return Dictionary.load();
    }
}
