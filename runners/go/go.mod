module readbench/runner

go 1.21
