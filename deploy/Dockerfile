FROM python:3.12-slim

RUN --mount=type=bind,target=/source,rw \
    cd /source && pip install --no-cache-dir uv && uv pip install --system --no-cache --compile-bytecode '.[team]'
RUN useradd --create-home finswarm && install -d -o finswarm /data

USER finswarm
ENV FINSWARM_HOME=/data HF_HOME=/data/models
EXPOSE 2024
CMD ["finswarm", "serve", "--host", "0.0.0.0"]
