# From the top of the clone: docker build --pull --no-cache -f docs/deploy/Dockerfile -t mahjong .
FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir /src
RUN install -d -o 10001 /data

ENV MAHJONG_DATA_DIR=/data
VOLUME /data
USER 10001:10001
EXPOSE 8000

HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["mahjong", "serve", "--bind", "0.0.0.0:8000"]
