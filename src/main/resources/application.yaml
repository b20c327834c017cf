# Every gridhall.* setting is described in docs/configuration.md.
gridhall:
  data-dir: ./data
  banks-dir: ""
  lexicons-dir: ""
  fill-dir: ""
  hurdle-dir: ""
  client:
    enabled: true
  site:
    name: Gridhall
  embed:
    origins: ""
  cors:
    allowed-origins: ""
  metrics:
    token: ""
  admin:
    token: ""
  sign-ups:
    enabled: true
  uploads:
    enabled: true
  auth:
    signing-key: ""
    access-token-life: 15m
    refresh-token-life: 365d
    refresh-grace: 10s
    recent-sign-in: 5m
  limits:
    body-size: 256KB
    upload-size: 1MB
    body-time: 20s
    step-time: 15ms
    fill-time: 5s
    json-depth: 32
    text-length: 4096
    display-name-length: 40
    password-length: 256
    puzzle-text-length: 200000
    page-size: 100
    unfinished-games: 50
    uploaded-puzzles: 100
    drafts: 50
    groups: 50
    group-members: 500
    challenges: 200
    streams: 20
    instance-streams: 2500
    waiting-moves: 256
  events:
    heartbeat: 10s
  retention:
    idempotency-keys: 24h
    purge-interval: 10m
  rate-limit:
    enabled: true
    guests: { count: 300, per: 10m }
    registrations: { count: 100, per: 10m }
    logins: { count: 200, per: 10m }
    outside-sign-ins: { count: 600, per: 10m }
    recoveries: { count: 50, per: 10m }
    refreshes: { count: 1000, per: 10m }
    failed-logins: { count: 10, per: 15m }
    failed-logins-by-account: { count: 50, per: 1h }
    first-tries: { count: 3, per: 1d }
    moves: { count: 1200, per: 1m }
    generation: { count: 60, per: 1m }
    fills: { count: 60, per: 1m }
    suggestions: { count: 600, per: 1m }
    presence: { count: 600, per: 1m }
    wrong-codes: { count: 10, per: 10m }
    wrong-codes-by-address: { count: 200, per: 10m }
    first-codes-by-address: { count: 1000, per: 10m }
    public-pages: { count: 600, per: 1m }
    reports: { count: 10, per: 1h }

spring:
  autoconfigure:
    # Tomcat's metrics count sessions, of which there are none, and start a JMX server to do so.
    exclude: org.springframework.boot.tomcat.autoconfigure.metrics.TomcatMetricsAutoConfiguration
  application:
    name: gridhall
  main:
    banner-mode: off
  flyway:
    # An instance waits for as long as another is migrating.
    lock-retry-count: -1
  jpa:
    open-in-view: false
    hibernate:
      ddl-auto: validate
    properties:
      hibernate.jdbc.batch_size: 200
  jackson:
    factory:
      constraints:
        read:
          max-nesting-depth: ${gridhall.limits.json-depth}
  mvc:
    formcontent:
      filter:
        enabled: false
    publish-request-handled-events: false
    servlet:
      load-on-startup: 1
  servlet:
    multipart:
      # Tomcat would hold a thread while a form arrives, so BodyFilter reads it.
      enabled: false
  web:
    resources:
      add-mappings: false

server:
  port: ${PORT:8080}
  forward-headers-strategy: none
  compression:
    enabled: true
    mime-types: application/json,application/x-ipuz,text/html,text/css,text/javascript,image/svg+xml
  tomcat:
    servlet:
      # Behind a proxy, the server may not know the address that the browser used.
      use-relative-redirects: true
    # Longer than gridhall.limits.body-time, so that a stalled body is told why it is cut off.
    connection-timeout: 25s
    max-keep-alive-requests: -1
    threads:
      # Bounds how many replies are being made in memory at once.
      max: 64

management:
  endpoints:
    web:
      exposure:
        include: health,prometheus
  endpoint:
    health:
      probes:
        enabled: true
      group:
        readiness:
          include: readinessState,db
  # Each of these costs every request some time, and tells little that the request timer does not.
  metrics:
    data:
      repository:
        autotime:
          enabled: false
    enable:
      logback: false

springdoc:
  api-docs:
    enabled: true
  swagger-ui:
    enabled: true
    persist-authorization: true
    try-it-out-enabled: true
    disable-swagger-default-url: true
    default-models-expand-depth: 0
  paths-to-match: /api/**
  # RecordResolver marks the nulls, since a field that Jackson leaves out is never null.
  model-converters.java-nullable-property-customizer.enabled: false
  # Or the document would be built again for every Accept-Language.
  allowed-locales: en

logging:
  pattern:
    correlation: "[%X{requestId:-}] "
  level:
    # Hibernate would repeat every failed statement, with its values, before the caller has decided that it matters.
    org.hibernate.orm.jdbc.error: off
