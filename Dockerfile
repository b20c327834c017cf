FROM eclipse-temurin:25-jdk AS build
WORKDIR /source
COPY mvnw pom.xml ./
COPY .mvn .mvn
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 ./mvnw --batch-mode --quiet package -Dmaven.test.skip=true
# Unpacked, the libraries get a layer of their own, and the JVM can cache their classes.
RUN java -Djarmode=tools -jar target/gridhall.jar extract --destination /unpacked

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 gridhall && install -d -o gridhall /data
WORKDIR /app
COPY --from=build /unpacked/lib lib
COPY --from=build /unpacked/gridhall.jar .
COPY scripts/healthcheck .
ENV JDK_JAVA_OPTIONS="-Xmx256m -XX:+UseSerialGC -XX:+UseTransparentHugePages -XX:+UseCompactObjectHeaders -XX:+ExitOnOutOfMemoryError"
ENV GRIDHALL_DATADIR=/data
# One start on a scratch database records the loaded and linked classes, which later starts map from the cache.
# Adapters stay out: they are machine code for the builder's processor, and can crash another (JDK-8388703).
RUN java -XX:AOTCacheOutput=gridhall.aot -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching \
    -Dspring.context.exit=onRefresh -jar gridhall.jar --gridhall.data-dir=/tmp/training \
    && rm -rf /tmp/training
USER gridhall
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["./healthcheck"]
ENTRYPOINT ["java", "-XX:AOTCache=gridhall.aot", "-jar", "gridhall.jar"]
