# openTSNE has no wheel for ARM, so there it is built, with this image's compiler and OpenMP.
FROM python:3.12.11-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY app app
COPY models models
COPY static static
COPY templates templates
RUN python -m venv /opt/picturespace \
    && /opt/picturespace/bin/pip install --no-cache-dir --constraint constraints.txt .
RUN /opt/picturespace/bin/picturespace download --into /opt/picturespace/weights \
    && chmod -R a+rX /opt/picturespace/weights

FROM python:3.12.11-slim-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/picturespace /opt/picturespace
ENV PATH=/opt/picturespace/bin:$PATH PICTURESPACE_WEIGHTS=/opt/picturespace/weights
# A container's own address is of no use to a room.
ENV PICTURESPACE_ADDRESSES=""
USER 10001:10001
EXPOSE 8000
# The check takes its port from the server's own command line.
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD port=$(tr '\0=' '  ' </proc/1/cmdline | sed -n 's/.*--port \([0-9]*\).*/\1/p'); \
    python -c "import urllib.request as u; u.urlopen('http://127.0.0.1:${port:-8000}/healthz')"
ENTRYPOINT ["picturespace", "serve", "--host", "0.0.0.0", "--no-open"]
