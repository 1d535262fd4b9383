module.exports = { availableParallelism: () => host.process.cpus() };
