# Copy .env.example to .env, put the token in it, and run `docker compose up --build --detach`.
# The volume is named after this, so renaming the folder doesn't lose the data.
name: belote

services:
  belote:
    build: .
    env_file: .env
    environment:
      # On the volume, whatever .env says.
      BELOTE_DB: /data/belote.db
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      # Docker's default keeps the log for ever, and this one rotates it.
      driver: local

volumes:
  data:
