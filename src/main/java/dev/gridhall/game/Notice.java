package dev.gridhall.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.events.EventStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * What instances tell each other about a game that someone is watching.
 *
 * @param data the fields of the event that its watchers get
 */
record Notice(UUID gameId, long version, Kind kind, Map<String, Object> data) {
    private static final JsonMapper JSON = EnumNames.inJson(JsonMapper.builder())
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .changeDefaultPropertyInclusion(fields -> fields.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    static Notice of(Kind kind, Saved<?> game, @Nullable UUID playerId, @Nullable Record news) {
        GameHeader header = game.header();
        Event event = new Event(header.version(), header.status(), playerId, news);
        return new Notice(game.id(), header.version(), kind, JSON.convertValue(event, new TypeReference<>() {}));
    }

    static Notice read(String message) {
        return JSON.readValue(message, Notice.class);
    }

    String write() {
        return JSON.writeValueAsString(this);
    }

    /** For a watcher who is at this version. */
    byte[] event(long watchersVersion) {
        Map<String, Object> fields = new LinkedHashMap<>(data);
        fields.put("version", watchersVersion);
        return EventStream.event(kind == Kind.PRESENCE ? "presence" : null, JSON.writeValueAsString(fields));
    }

    enum Kind {
        MOVE,
        /** Any other change. It may have changed who is allowed to watch. */
        REVISION,
        /** Changes nothing, and raises no version. */
        PRESENCE
    }

    private record Event(
            long version,
            Status status,
            @Nullable UUID playerId,
            @JsonUnwrapped @Nullable Object news) {}
}
