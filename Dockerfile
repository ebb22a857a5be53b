# A server for shared tables, to stand behind an HTTPS proxy. See docs/players/hosting.md.
FROM rust:1.95-bookworm AS build
COPY . /source
RUN cargo install --locked --path /source --root /built

FROM debian:bookworm-slim
RUN useradd --create-home clue && install -d -o clue -m 700 /state
COPY --from=build /built/bin/clue /usr/local/bin/clue
USER clue
ENV XDG_STATE_HOME=/state
VOLUME /state
EXPOSE 7377
# Every move is on the disk already, and as the first process it would not heed a gentler signal.
STOPSIGNAL SIGKILL
ENTRYPOINT ["clue", "serve", "--lan"]
