name: atlas

services:
  app:
    build:
      context: .
      args:
        TORCH_INDEX: ${TORCH_INDEX:-}
    user: "10001"
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports: ["127.0.0.1:8000:8000"]
    # Every setting in this file reaches the app. Those below can come from the shell too.
    env_file: [{path: .env, required: false}]
    environment:
      ATLAS_TOKEN_SECRET: ${ATLAS_TOKEN_SECRET:-}
      ATLAS_DATABASE_URL: ${ATLAS_DATABASE_URL:-postgresql://atlas@postgres/atlas}
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set a password for the database}
      ATLAS_QDRANT_URL: ${ATLAS_QDRANT_URL:-http://qdrant:6333}
      ATLAS_MODEL_URL: ${ATLAS_MODEL_URL:-}
      ATLAS_MODEL: ${ATLAS_MODEL:-}
      ATLAS_API_KEY: ${ATLAS_API_KEY:-}
    volumes: ["models:/home/atlas/.cache"]
    depends_on:
      postgres: {condition: service_healthy}
      qdrant: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 15s
      timeout: 10s
      # The first start downloads the local models and builds the index.
      start_period: 15m

  postgres:
    image: postgres:15.14-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: atlas
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set a password for the database}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=atlas]
      interval: 5s
      retries: 12

  qdrant:
    image: qdrant/qdrant:v1.20.2
    restart: unless-stopped
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
    volumes: ["qdrant:/qdrant/storage"]
    healthcheck:
      # The image has no curl.
      test: [CMD, bash, -c, ": > /dev/tcp/127.0.0.1/6333"]
      interval: 5s
      retries: 12

  ollama:
    image: ollama/ollama:0.24.0
    profiles: [model]
    restart: unless-stopped
    environment:
      OLLAMA_NO_CLOUD: "1"
    volumes: ["ollama:/root/.ollama"]
    healthcheck:
      test: [CMD, ollama, list]
      interval: 15s

volumes:
  models:
  postgres:
  qdrant:
  ollama:
