services:
  gridhall:
    build: .
    ports:
      - "8080:8080"
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://database/gridhall
      SPRING_DATASOURCE_USERNAME: gridhall
      SPRING_DATASOURCE_PASSWORD: ${GRIDHALL_DATABASE_PASSWORD:-gridhall}
      GRIDHALL_ADMIN_TOKEN: ${GRIDHALL_ADMIN_TOKEN:-}
      GRIDHALL_CORS_ALLOWEDORIGINS: ${GRIDHALL_CORS_ALLOWEDORIGINS:-}
    depends_on:
      database:
        condition: service_healthy
    # Longer than the 30 seconds that the server allows requests in flight.
    stop_grace_period: 40s
    restart: unless-stopped

  # Publishes no port: only the server reaches it.
  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: gridhall
      POSTGRES_PASSWORD: ${GRIDHALL_DATABASE_PASSWORD:-gridhall}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that initialises the volume listens on its socket only.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=gridhall"]
      interval: 2s
      timeout: 3s
      retries: 30
    restart: unless-stopped

volumes:
  database:
