# For a Prometheus on the server's own machine: the proxies keep /metrics from everyone else.
rule_files:
  - alerts.yml

scrape_configs:
  - job_name: kalah
    scrape_interval: 15s
    static_configs:
      - targets: ["127.0.0.1:8080"]
