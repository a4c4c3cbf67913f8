-- Edits mine.spec as a user would, and prints what the server says.
local function ask(method, line, column)
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = line, character = column } }
  return select(2, next(vim.lsp.buf_request_sync(0, method, params, 60000))).result
end

local function await_mistakes(count)
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end), count .. " mistakes")
end

local function say(text) io.stdout:write(text, "\n") end

vim.cmd.edit("mine.spec")
await_mistakes(1)
local mistake = vim.diagnostic.get(0)[1]
say(mistake.lnum .. ":" .. mistake.col .. " " .. mistake.message)
say(ask("textDocument/hover", 1, 28).contents.value)
for _, item in ipairs(ask("textDocument/completion", 0, 35)) do
  if vim.startswith(item.label, "runningC") then say("completes " .. item.label) end
end

local target = ask("textDocument/definition", 1, 22)[1]
say("goes to " .. vim.fn.readfile(vim.uri_to_fname(target.uri))[target.range.start.line + 1])

vim.api.nvim_buf_set_text(0, 0, 34, 0, 34, { "n" })
await_mistakes(0)
say("mended")
