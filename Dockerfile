FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv --without-pip /opt/hearthward \
    && python -m pip --python /opt/hearthward/bin/python install --no-cache-dir \
        --constraint /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
# For names in other scripts, and emoji, in pictures.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core libfribidi0 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/hearthward /opt/hearthward
RUN useradd --uid 1000 --create-home --home-dir /data hearthward
ENV PATH=/opt/hearthward/bin:$PATH
USER hearthward
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["hearthward", "health"]
ENTRYPOINT ["hearthward"]
CMD ["run"]
