package dev.gridhall.platform.web;

/**
 * Which kinds of game a list holds. A client that was written before a kind existed would misplay it, so newer kinds
 * are listed only to those who ask.
 */
public enum Include {
    BASIC,
    ALL;

    /** The description of the {@code include} parameter. */
    public static final String PARAMETER =
            "`all` adds the kinds of game that a client has to know about, such as Minis, Hurdle in other languages than English, or other players' shared crosswords.";
}
