package dev.gridhall.hurdle.dictionary;

/**
 * One sense of a word.
 *
 * @param partOfSpeech such as noun, verb, adjective or adverb
 */
public record Definition(String partOfSpeech, String text) {}
