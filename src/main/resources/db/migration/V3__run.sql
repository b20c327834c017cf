create table run_game (
    id           uuid primary key,
    player_id    uuid not null references player on delete cascade,
    version      bigint not null,
    state_format integer not null,
    ranked       boolean not null,
    daily_date   date,
    start_time   timestamp with time zone not null,
    end_time     timestamp with time zone,
    end_reason   varchar(16),

    layout       varchar(16) not null,
    floor_number integer not null,
    phase        varchar(16) not null,
    board        varchar not null,
    lives        integer not null,
    max_lives    integer not null,
    shields      integer not null,
    gold         integer not null,
    gold_earned  integer not null,
    peek_scrolls integer not null,
    gold_magnet  boolean not null,
    bought       varchar not null,
    floor_gold   integer not null,
    floor_hits   integer not null
);
create index run_game_newest on run_game (player_id, start_time, id);
create index run_game_unfinished on run_game (player_id, end_time);
create index run_game_dailies on run_game (player_id, daily_date);
