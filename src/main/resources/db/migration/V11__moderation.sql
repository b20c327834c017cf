create table staff_role (
    player_id uuid        not null references player on delete cascade,
    role      varchar(16) not null,
    primary key (player_id, role)
);

-- The log outlives the players that it names, so it has no foreign keys. A null actor is the admin token.
create table audit_entry (
    id         uuid primary key,
    actor_id   uuid,
    action     varchar(32)              not null,
    subject_id uuid,
    target     varchar,
    details    varchar,
    reason     varchar,
    done_at    timestamp with time zone not null
);
create index audit_entry_newest on audit_entry (done_at, id);
create index audit_entry_by_subject on audit_entry (subject_id);
create index audit_entry_by_actor on audit_entry (actor_id);

alter table player add column banned boolean default false not null;
alter table revoked_sign_in add column by_ban boolean default false not null;

alter table history_entry add column voided boolean default false not null;
alter table ranked_result add column voided boolean default false not null;
alter table challenge_attempt add column voided boolean default false not null;

-- Null until the results feed first hands the row out.
alter table history_entry add column feed_position bigint;
create index history_entry_feed on history_entry (feed_position, end_time, id);
create table feed_counter (
    id            integer primary key,
    last_position bigint not null
);
insert into feed_counter values (1, 0);

-- The operator's additions to the built-in list of names.
create table name_rule (
    pattern varchar primary key,
    allowed boolean not null
);
