package dev.gridhall.browser;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The test's browsers load each module by itself and play CSS animations, which other tests' skip for speed. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@interface AsShipped {}
