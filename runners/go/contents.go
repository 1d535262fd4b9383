package main

import "embed"

// A build with the user's code replaces this file with one that sets code and embeds nothing.

//go:embed style_*.go tuned_*.go operation_*.go
var sources embed.FS

var code *userCode
