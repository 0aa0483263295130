FROM python:3.11.14-slim-bookworm

# A mirror of PyTorch's CPU-only index, where PyTorch's own cannot be reached.
ARG TORCH_INDEX=""
WORKDIR /opt/atlas
COPY constraints.txt scripts/install-cpu-torch ./
RUN PIP_NO_CACHE_DIR=1 UV_NO_CACHE=1 ./install-cpu-torch python
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt . && useradd --create-home --uid 10001 atlas

USER 10001
WORKDIR /home/atlas
# A named volume takes its owner from the folder that it is mounted on.
RUN mkdir .cache
EXPOSE 8000
CMD ["atlas", "serve", "--host", "0.0.0.0"]
