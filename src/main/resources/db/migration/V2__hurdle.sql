create table hurdle_session (
    id           uuid primary key,
    player_id    uuid not null references player on delete cascade,
    version      bigint not null,
    state_format integer not null,
    ranked       boolean not null,
    daily_date   date,
    start_time   timestamp with time zone not null,
    end_time     timestamp with time zone,
    end_reason   varchar(16),

    seed            bigint not null,
    hard_mode       boolean not null,
    hurdle_number   integer not null,
    completed_count integer not null,
    total_score     bigint not null,
    target          varchar not null,
    guesses         varchar not null
);
create index hurdle_session_newest on hurdle_session (player_id, start_time, id);
create index hurdle_session_unfinished on hurdle_session (player_id, end_time);
create index hurdle_session_dailies on hurdle_session (player_id, daily_date);

create table solved_hurdle (
    id            uuid primary key,
    session_id    uuid not null references hurdle_session on delete cascade,
    hurdle_number integer not null,
    target_word   varchar not null,
    guesses       varchar not null,
    guess_count   integer not null,
    completed_at  timestamp with time zone not null
);
-- Not unique: a damaged session must still take a guess, and is mended when it is next resumed or ended.
create index solved_hurdle_in_order on solved_hurdle (session_id, hurdle_number);
