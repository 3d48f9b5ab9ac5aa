apiVersion: v2
name: waypost
description: Discovery for teams that host many AI agents and MCP servers on one domain
type: application
version: 0.2.0
appVersion: 0.2.0
