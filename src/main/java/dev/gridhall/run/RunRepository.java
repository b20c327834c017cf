package dev.gridhall.run;

import dev.gridhall.game.GameRepository;
import java.util.UUID;
import org.springframework.data.jpa.repository.Query;

interface RunRepository extends GameRepository<RunGame> {

    @Query("""
            select count(r),
                coalesce(max(case when r.phase = FLOOR_CLEARED then r.floorNumber else r.floorNumber - 1 end), 0),
                coalesce(max(r.floorNumber), 0), coalesce(max(r.goldEarned), 0), coalesce(sum(r.goldEarned), 0)
            from RunGame r where r.playerId = :playerId and r.endTime is not null""")
    RunStats stats(UUID playerId);
}
