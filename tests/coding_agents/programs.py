"""The real coding agents, each set up to call nothing but a model on loopback."""

import json
from pathlib import Path

from tests.support.scripted_model import Use

MODULES = Path(__file__).parent / "node_modules"


class ClaudeCode:
    name = "claude-code"
    # The wrapper finds the program without an install script.
    command = ("node", MODULES / "@anthropic-ai/claude-code/cli-wrapper.cjs")
    options = ("--allowedTools", "Bash,Read,Edit,mcp__lorelog", "--print")
    find_tools = ()

    def set_up(self, home, root, url):
        return {
            "ANTHROPIC_API_KEY": "none",
            "ANTHROPIC_BASE_URL": url,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        }

    def edit(self, path, old, new):
        """It refuses to edit a file that it hasn't read."""
        file = {"file_path": str(path)}
        return [Use("Read", file), Use("Edit", file | {"old_string": old, "new_string": new})]

    def shell(self, command):
        return Use("Bash", {"command": command})


class Codex:
    name = "codex"
    command = (MODULES / ".bin/codex", "exec")
    # Nobody is there to approve the hooks, and its own sandbox doesn't start in every container.
    options = ("--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access")
    # It offers an MCP server's tools only once the model has searched for them.
    find_tools = (Use("tool_search", {"query": "remember"}), Use("tool_search", {"query": "recall"}))

    def set_up(self, home, root, url):
        (home / ".codex").mkdir()
        (home / ".codex/config.toml").write_text(
            f"""
            model = "gpt-5.5"
            model_provider = "scripted"
            check_for_update_on_startup = false
            analytics.enabled = false
            features.plugins = false
            model_providers.scripted = {{ name = "scripted", base_url = "{url}/v1" }}
            projects."{root}".trust_level = "trusted"
            """
        )
        return {}

    def edit(self, path, old, new):
        return [
            Use(
                "apply_patch",
                f"*** Begin Patch\n*** Update File: {path.name}\n@@\n-{old}\n+{new}\n*** End Patch",
            )
        ]


class Gemini:
    name = "gemini"
    command = (MODULES / ".bin/gemini",)
    options = ("--model", "gemini-2.5-pro", "--approval-mode", "yolo", "--prompt")
    find_tools = ()

    def set_up(self, home, root, url):
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        }
        (home / ".gemini").mkdir()
        (home / ".gemini/settings.json").write_text(json.dumps(settings))
        (home / ".gemini/trustedFolders.json").write_text(json.dumps({str(root): "TRUST_FOLDER"}))
        return {"GEMINI_API_KEY": "none", "GOOGLE_GEMINI_BASE_URL": url}

    def edit(self, path, old, new):
        change = {"old_string": old, "new_string": new, "instruction": "Change it"}
        return [Use("replace", {"file_path": path.name, **change})]

    def shell(self, command):
        return Use("run_shell_command", {"command": command})
