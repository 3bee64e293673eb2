# The build context is the root of the repository.
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --quiet package -Dmaven.test.skip -DskipTests

FROM eclipse-temurin:17-jre
RUN useradd --system --uid 10001 --no-create-home gemfall && install -d -o gemfall -m 700 /data
COPY --from=build /source/backend/target/gemfall.jar /opt/gemfall.jar
USER 10001
ENV GEMFALL_DATADIR=/data
VOLUME /data
EXPOSE 8080
# The image need not have curl, so bash asks by itself.
HEALTHCHECK --interval=15s --timeout=5s --start-period=90s CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /actuator/health/readiness HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=75", "-jar", "/opt/gemfall.jar"]
