FROM eclipse-temurin:25-jdk AS build
WORKDIR /source
COPY mvnw pom.xml ./
COPY .mvn .mvn
# Railway refuses a cache mount without its own id, so a build with no sources keeps the downloads in a layer instead.
RUN ./mvnw --batch-mode --quiet package -Dmaven.test.skip=true -Dspring-boot.repackage.skip=true \
    && rm -r target
COPY src/main src/main
RUN ./mvnw --batch-mode --quiet package -Pimage -Dmaven.test.skip=true
# Unpacked, the libraries get a layer of their own, and the JVM can cache their classes.
RUN java -Djarmode=tools -jar target/gridhall.jar extract --destination /unpacked

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 gridhall && install -d -o gridhall /data
WORKDIR /app
COPY --from=build /unpacked/lib lib
COPY --from=build /unpacked/gridhall.jar .
COPY scripts/image .
# G1 is named because a small host would get the serial collector, which fills the whole heap before it collects old
# objects. G1 counts garbage as used when it sizes the heap, so 74% of 160 MB, the young generation and 8% free must fit
# in 160 MB, or every marking would grow the heap. Each thread would keep a native buffer as large as its largest write
# to H2's file. The class cache is mapped where it was made, so that most of it stays a clean file, which the system can drop.
# The compilers wait twice as long as usual, or code that runs only at start-up would keep them busy.
ENV JDK_JAVA_OPTIONS="-XX:+UseG1GC -Xmx256m -Xms160m -XX:MaxNewSize=24m -XX:MinHeapFreeRatio=8 -XX:MaxHeapFreeRatio=30 \
    -XX:GCTimeRatio=4 -XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=74 -XX:G1ReservePercent=5 \
    -XX:+UseCompactObjectHeaders -XX:+UseTransparentHugePages -XX:TrimNativeHeapInterval=5000 -XX:+ExitOnOutOfMemoryError \
    -Djdk.nio.maxCachedBufferSize=32768 -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 -XX:CompileThresholdScaling=2"
# The C library would keep a pool of freed memory for each of the compiler's and the server's threads.
ENV MALLOC_ARENA_MAX=2
# No volume is declared: Railway refuses that, and a volume without a name is left behind at the next deploy. On H2 the
# server checks that one has been mounted.
ENV GRIDHALL_DATADIR=/data GRIDHALL_REQUIREVOLUME=true
RUN ./train
USER gridhall
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["./healthcheck"]
ENTRYPOINT ["java", "-XX:AOTCache=gridhall.aot", "-Dspring.aot.enabled=true", "-jar", "gridhall.jar"]
