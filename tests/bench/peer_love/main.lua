-- The game benchmark's scene as LÖVE's manual advises drawing it: a static sprite batch of the
-- visible tiles for each layer, and one batch for the sprites. game.py writes scene.lua.
local scene = require("scene")
local TILE = 32
local layers, sprites, frames = {}, nil, 0

function love.load()
  love.graphics.setDefaultFilter("nearest")
  local tiles = love.graphics.newImage("tiles.png")
  local quads = {}
  for id = 1, tiles:getWidth() / TILE do
    quads[id] = love.graphics.newQuad((id - 1) * TILE, 0, TILE, TILE, tiles)
  end
  for _, rows in ipairs(scene.layers) do
    local batch = love.graphics.newSpriteBatch(tiles, 1000, "static")
    for y, row in ipairs(rows) do
      for x, id in ipairs(row) do
        batch:add(quads[id], (x - 1) * TILE, (y - 1) * TILE)
      end
    end
    layers[#layers + 1] = batch
  end
  sprites = love.graphics.newSpriteBatch(love.graphics.newImage("ball.png"), 10000, "stream")
end

function love.update()
  -- An update follows the presenting of the frame before.
  if frames == 1 then
    io.stderr:write("showed the first frame\n")
  elseif frames == scene.frames then
    io.stderr:write("showed " .. frames .. " frames\n")
    os.exit(0)
  end
  sprites:clear()
  for _, ball in ipairs(scene.balls) do
    ball[1], ball[2] = ball[1] + ball[3] / 60, ball[2] + ball[4] / 60
    sprites:add(math.floor(ball[1]) - TILE / 2, math.floor(ball[2]) - TILE / 2)
  end
end

function love.draw()
  for _, batch in ipairs(layers) do
    love.graphics.draw(batch)
  end
  love.graphics.draw(sprites)
  frames = frames + 1
end
