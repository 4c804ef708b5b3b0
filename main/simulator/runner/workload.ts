/**
 * The host side of a workload in main/simulator/workloads. An instance owns one VM and runs one trial at a time. The
 * result depends only on the project and `trial`.
 */
export interface Workload<Trial, Result> {
  run(trial: Trial): Result
}
