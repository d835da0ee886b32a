FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/hearthward \
    && /opt/hearthward/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/hearthward /opt/hearthward
RUN useradd --uid 1000 --create-home --home-dir /data hearthward
ENV PATH=/opt/hearthward/bin:$PATH
USER hearthward
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hearthward"]
CMD ["run"]
