groups:
  - name: kalah
    rules:
      - alert: KalahDown
        expr: up{job="kalah"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: KalahDatabaseDown
        expr: kalah_store_up == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot use its database, so nobody can move. Is the disk full?"

      - alert: KalahSlowCommits
        expr: histogram_quantile(0.99, rate(kalah_commit_seconds_bucket[5m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One commit in a hundred takes over 100 ms on {{ $labels.instance }}. Look at the disk."

      - alert: KalahSlowMoves
        expr: histogram_quantile(0.99, rate(kalah_move_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One move in a hundred takes over 250 ms to confirm on {{ $labels.instance }}."

      - alert: KalahRateLimiting
        expr: rate(kalah_refusals_total{code="rate_limited"}[5m]) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps refusing requests: a flood, or a proxy missing from --trusted-proxy."
