# For amd64 and arm64. Every package comes as a wheel, so no compiler is needed.
FROM python:3.13-slim-trixie AS install
RUN python3 -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir uv==0.14.0
ENV UV_PROJECT_ENVIRONMENT=/opt/belote UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# The libraries first, at the versions that pyproject.toml pins: new code then reuses this layer.
COPY pyproject.toml README.md LICENSE ./
RUN /opt/uv/bin/uv sync --no-dev --no-install-project
COPY . .
RUN /opt/uv/bin/uv sync --no-dev --no-editable

FROM python:3.13-slim-trixie
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data belote \
    && install -d -o belote -g belote -m 700 /data /var/cache/belote
COPY --from=install /opt/belote /opt/belote
ENV PATH=/opt/belote/bin:$PATH BELOTE_DB=/data/belote.db NUMBA_CACHE_DIR=/var/cache/belote
USER 10001:10001
WORKDIR /data
# The players are compiled for this processor, and as this user, so that on another processor the
# bot can compile them again. They aren't on the volume, which would hide a newer image's.
RUN belote compile
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=120s CMD ["belote", "status"]
ENTRYPOINT ["belote"]
