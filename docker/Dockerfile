# From the top of the repository: docker build -f docker/Dockerfile -t kalah .
FROM debian:12-slim AS build
WORKDIR /src
COPY . .
RUN scripts/package

FROM debian:12-slim
COPY --from=build /src/build/kalah_*.deb /tmp/
RUN apt-get update -qq \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/kalah_*.deb \
    && rm -rf /tmp/kalah_*.deb /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data kalah \
    && install -d -o kalah -g kalah -m 0700 /data
ENV KALAH_LISTEN=0.0.0.0:8080 KALAH_DATABASE=/data/kalah.db
# By number, so that Kubernetes can tell it is not root.
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["kalah-server", "health"]
ENTRYPOINT ["kalah-server"]
