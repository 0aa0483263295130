FROM python:3.11.14-slim-bookworm

# PyPI's torch for Linux brings several GB of CUDA with it. A CPU-only index can be given to spare that.
ARG TORCH_INDEX=""
WORKDIR /opt/atlas
COPY constraints.txt ./
RUN pip install --no-cache-dir --no-deps --constraint constraints.txt ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} torch
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt . && useradd --create-home --uid 10001 atlas

USER 10001
WORKDIR /home/atlas
# A named volume takes its owner from the folder that it is mounted on.
RUN mkdir .cache
EXPOSE 8000
CMD ["atlas", "serve", "--host", "0.0.0.0"]
