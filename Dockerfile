FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY api_spec api_spec
COPY migrations migrations
COPY service service
COPY sdk sdk
RUN python -m venv /opt/doublesix \
 && /opt/doublesix/bin/pip install --no-cache-dir -c constraints.txt '.[server]'

FROM python:3.13-slim
COPY --from=build /opt/doublesix /opt/doublesix
RUN useradd --system --uid 10066 doublesix && install -d -o doublesix -m 0700 /data
USER doublesix
ENV PATH=/opt/doublesix/bin:$PATH DOUBLESIX_DATA_DIR=/data NUMBA_CACHE_DIR=/tmp/numba
VOLUME /data
EXPOSE 8000
CMD ["doublesix", "web", "--host", "0.0.0.0"]
