package dev.gridhall.platform;

import java.util.Map;
import java.util.UUID;

/** A bean that stores something about players, and so has a part in their export. */
public interface PersonalData {

    /** Sections by name. A section that can be long is a lazy stream, so that the export is never all in memory. */
    Map<String, Object> export(UUID playerId);
}
